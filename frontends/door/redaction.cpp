#include "frontends/door/redaction.hpp"

#include "engine/base/error.hpp"
#include "engine/base/text.hpp"
#include "frontends/system/command/caller_line.hpp"
#include "frontends/system/files/console.hpp"

namespace fanfold::door {
namespace {

bool is_under_bbs(const DoorRequest& options) {
    return !options.drop_file.empty() || !environment("SBBSNODE").empty();
}

/// A folder's name may hold anything, so all between the first slash and the last must go.
std::string without_folders(std::string message) {
    if (const std::size_t first = message.find_first_of(path_separators);
        first != std::string::npos) {
        const std::size_t start = message.rfind(' ', first) + 1;
        message.erase(start, message.find_last_of(path_separators) + 1 - start);
    }
    return message;
}

} // namespace

bool caller_may_read_errors(const DoorRequest& options) {
    return is_same_file(StandardError, StandardOutput) ||
           (is_under_bbs(options) && is_pipe(StandardError));
}

void with_paths_redacted(const DoorRequest& options, const std::function<void()>& work) {
    const bool has_caller = is_under_bbs(options) || options.telnet || is_socket(StandardOutput);
    const bool overheard = has_caller && caller_may_read_errors(options);
    try {
        work();
    } catch (const UsageError& error) {
        throw UsageError("{}", overheard ? without_folders(error.what()) : error.what());
    } catch (const std::runtime_error& error) {
        throw Error("{}", overheard ? without_folders(error.what()) : error.what());
    }
}

} // namespace fanfold::door
