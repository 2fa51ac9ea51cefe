#pragma once

#include <cctype>
#include <fmt/format.h>

// Writes ca65.

namespace sixiron::generated {

/// "RestRule::Grip" gives "REST_RULE_GRIP = 1".
std::string assignment(std::string_view name, auto value) {
    std::string label;
    for (const char letter : name)
        if (letter != ':')
            label += (std::isupper(letter) != 0 && !label.empty() ? "_" : "") +
                     std::string(1, static_cast<char>(std::toupper(letter)));
    return fmt::format("{:24}= {}\n", label, static_cast<int>(value));
}

std::string table(std::string_view label, std::size_t count, auto entry) {
    std::string text = fmt::format("{}:", label);
    for (std::size_t i = 0; i < count; ++i)
        text += fmt::format("{}{:3}", i % 16 == 0 ? "\n        .byte " : ", ", entry(i) & 255);
    return text + '\n';
}

#define CONSTANT(name) assignment(#name, name)

}  // namespace sixiron::generated
