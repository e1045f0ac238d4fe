#pragma once

#include "frontends/system/files/descriptor.hpp"

#include <filesystem>

namespace fanfold {

/// A file that appears whole at `commit`, or not at all: until then any old one is untouched.
/// A stream is written directly. Every failure is an Error that names the path.
class OutputFile {
public:
    enum class Purpose {
        Output, ///< It may not replace a file that has been read.
        Update, ///< A program is saving a file of its own, such as its scores.
    };

    /// Fails at once if the file could not be written.
    explicit OutputFile(std::string path, Purpose purpose = Purpose::Output);
    ~OutputFile();

    void write(ByteView bytes);
    void commit();

private:
    void open_temporary(const std::filesystem::path& linked);
    void flush();
    [[noreturn]] void fail() const;

    std::string path_;
    Purpose purpose_;
    std::string target_;    ///< With links followed. Empty when writing directly.
    std::string temporary_; ///< Empty while the new file has no name.
    Descriptor file_;
    Bytes buffer_;
};

/// For messages: the path, or "standard output" for "-".
std::string output_name(const std::string& path);

/// Whether `path` is "-" for standard output, a name such as /dev/stdout, a pipe or a device.
bool is_stream(const std::string& path);

/// Where a link leads, even if there is nothing there yet. Any other path is itself.
std::filesystem::path link_target(std::filesystem::path path);

/// Renames a file to the first free PATH.n.BAK, and returns that.
std::string set_aside(const std::string& path);

void write_file(const std::string& path, ByteView bytes);

/// Fails now as writing later would, so that no work is done in vain. It changes nothing.
void require_writable(const std::string& path);

} // namespace fanfold
