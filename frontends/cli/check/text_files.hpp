#pragma once

#include "engine/formats/text/word_list.hpp"

// The rows of `fanfold check` for word lists, and for the other text that could pass for one.
namespace fanfold::cli {

std::string describe_word_list(const std::string& name, ByteView bytes, const ListOptions& options);
std::string describe_amiga_save(const std::string& name, ByteView bytes);
std::string describe_recording(const std::string& name, ByteView bytes);
std::string describe_printer_bytes(const std::string& name, ByteView bytes);

bool is_drop_file(const std::string& name);
std::string describe_drop_file(const std::string& name, ByteView bytes);

} // namespace fanfold::cli
