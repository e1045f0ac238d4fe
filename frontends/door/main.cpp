#include "engine/base/error.hpp"
#include "engine/base/unicode.hpp"
#include "frontends/door/door.hpp"
#include "frontends/files/descriptor.hpp"

int main(int count, char** arguments) {
    using namespace fanfold;
    const auto fail = [](const std::exception& error, int status) {
        write_all(STDERR_FILENO, "fanfold-door: " + printable(error.what()) + '\n');
        return status;
    };
    try {
        if (auto options = door::parse_options({arguments + 1, arguments + count})) {
            door::serve(std::move(*options));
        }
        return 0;
    } catch (const UsageError& error) {
        return fail(error, 2);
    } catch (const std::exception& error) {
        return fail(error, 1);
    }
}
