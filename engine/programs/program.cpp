#include "engine/programs/program.hpp"

namespace fanfold {

std::vector<Variant> file_variants(std::string none, const std::vector<std::string>& names) {
    std::vector<Variant> variants{{std::move(none), ""}};
    for (const std::string& name : names) {
        variants.push_back({name, name});
    }
    return variants;
}

} // namespace fanfold
