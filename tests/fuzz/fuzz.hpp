#pragma once

#include <cstdint>
#include <cstdlib>
#include <span>
#include <string_view>

// A reader may refuse its input with its own error. Any other exception, a sanitizer's report or a broken
// promise is a finding.

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size);

namespace sixiron::fuzz {

inline void promise(bool kept) {
    if (!kept)
        std::abort();
}

inline std::string_view asText(const std::uint8_t* data, std::size_t size) {
    return {reinterpret_cast<const char*>(data), size};
}

}  // namespace sixiron::fuzz
