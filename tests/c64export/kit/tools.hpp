#pragma once

#include "c64export/media/labels.hpp"
#include "c64export/sources/kit.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"

#include <stdexcept>

namespace sixiron::test {

/// Runs a tool, which must succeed without a warning.
inline void run(const std::vector<std::string>& command) {
    const ProgramResult result = runProgram(command);
    INFO(command.back() << ": " << result.out << result.err);
    REQUIRE(result.status == 0);
    CHECK(result.err.empty());
}

inline std::string extra(const Kit& kit, const std::string& name) {
    for (const KitFile& file : kit.extras)
        if (file.name == name)
            return file.content;
    throw std::out_of_range("the kit has no " + name);
}

inline Labels labelsOf(const Kit& kit) {
    return parseLabels(extra(kit, "symbols.lbl"));
}

}  // namespace sixiron::test
