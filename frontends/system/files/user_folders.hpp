#pragma once

#include <filesystem>
#include <string>

namespace fanfold {

/// Neither need exist. They throw Error if the account has no home.
std::filesystem::path default_disk_folder();
std::filesystem::path configuration_folder();

/// Where work goes when the disk will not take it.
std::filesystem::path spare_folder();

/// The folder for `--disk chosen`, or the default if that is empty, made if need be. A new
/// folder gets the samples whose names have the prefix, and the default one gets any that it has
/// never had.
std::filesystem::path prepare_disk_folder(const std::string& chosen,
                                          std::string_view sample_prefix = "");

} // namespace fanfold
