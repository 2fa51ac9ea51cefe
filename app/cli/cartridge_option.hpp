#pragma once

#include "app/cli/command.hpp"

#include <algorithm>

namespace sixiron::cli {

inline Option cartridgeOption() {
    return Option{"--cartridge", "KIND",
                  "For crt: easyflash, which keeps scores, or magicdesk (default: easyflash)"}
        .among(cartridgeNames());
}

inline Cartridge chosenCartridge(const Call& call, const ExportFormat& format) {
    if (call.has("--cartridge") && format.kind != ExportKind::Cartridge)
        throw UsageError("--cartridge is for the format crt, not for " + std::string(format.name));
    const std::vector<std::string> names = cartridgeNames();
    return static_cast<Cartridge>(std::ranges::find(names, call.text("--cartridge", names.front())) -
                                  names.begin());
}

}  // namespace sixiron::cli
