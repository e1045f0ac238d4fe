#include "engine/base/error.hpp"
#include "frontends/system/files/output_file.hpp"
#include "tests/fuzz/targets.hpp"

#include <cstdlib>
#include <filesystem>

// tools/fuzz names the target in FANFOLD_FUZZ. With none, this lists them.
namespace {

using namespace fanfold;

const test::FuzzTarget* target = nullptr;

} // namespace

extern "C" int LLVMFuzzerInitialize(const int* argc, char*** argv) {
    const char* name = std::getenv("FANFOLD_FUZZ");
    for (const test::FuzzTarget& each : test::fuzz_targets()) {
        if (name == nullptr) {
            fmt::print("{}\n", each.name);
        } else if (each.name == name) {
            target = &each;
        }
    }
    if (target == nullptr) {
        std::exit(name == nullptr ? 0 : 2);
    }
    if (const std::filesystem::path corpus = (*argv)[*argc - 1]; is_directory(corpus)) {
        int number = 0;
        for (const Bytes& seed : target->seeds()) {
            write_file(corpus / fmt::format("seed-{}", ++number), seed);
        }
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    try {
        target->parse({reinterpret_cast<const char*>(bytes), size});
    } catch (const Error&) {
        // Refusing is a right answer.
    }
    return 0;
}
