#include "c64export/media/labels.hpp"

#include <charconv>
#include <fmt/format.h>
#include <set>
#include <sstream>

namespace sixiron {

Labels parseLabels(std::string_view text) {
    Labels labels;
    std::istringstream lines{std::string(text)};
    for (std::string line; std::getline(lines, line);) {
        std::string command, address, name;
        if (!(std::istringstream(line) >> command >> address >> name) || command != "al" || name[0] != '.')
            continue;
        const char* digits = address.data() + (address.starts_with("C:") ? 2 : 0);
        std::uint16_t value = 0;
        if (std::from_chars(digits, address.data() + address.size(), value, 16).ec == std::errc())
            labels.emplace(name.substr(1), value);
    }
    return labels;
}

std::string formatLabels(const Labels& labels) {
    std::set<std::pair<std::uint16_t, std::string_view>> byAddress;
    for (const auto& [name, address] : labels)
        byAddress.emplace(address, name);
    std::string text;
    for (const auto& [address, name] : byAddress)
        text += fmt::format("al C:{:04x} .{}\n", address, name);
    return text;
}

}  // namespace sixiron
