#pragma once

#include "core/course/element_kind.hpp"

namespace sixiron {

/// The key by which an element has other art than its usual picture.
inline Field lookField(std::string& look) {
    return {.key = "look",
            .value = &look,
            .label = "Look",
            .help = "One of the game's sprites, in place of its usual picture",
            .names = Names::Look};
}

}  // namespace sixiron
