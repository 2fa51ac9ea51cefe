#include "app/import/messages.hpp"

#include <QLocale>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

namespace sixiron {
namespace {

constexpr std::size_t few = 3;

std::string numberText(double number, int decimals = 0) {
    return QLocale(QLocale::English).toString(number, 'f', decimals).toStdString();
}

}  // namespace

std::string firstFew(const std::vector<std::string>& items, const std::string& separator) {
    const std::size_t shown = items.size() > few + 1 ? few : items.size();
    std::string text;
    for (std::size_t i = 0; i < shown; ++i)
        text += (i > 0 ? separator : "") + items[i];
    return shown == items.size() ? text : text + " and " + numberText(double(items.size() - shown)) + " more";
}

std::string percentText(double share) {
    const int decimals = int(std::clamp(-std::floor(std::log10(share)) - 1, 0.0, 6.0));
    return numberText(share * 100, decimals) + '%';
}

std::vector<std::string> condensed(const std::vector<std::string>& lines) {
    const auto causeOf = [](const std::string& line) {
        return line.substr(std::min(line.find(": ", line.ends_with('"') ? line.size() : 0), line.size()));
    };
    std::set<std::string> seen;
    std::vector<std::string> distinct;
    std::map<std::string, std::vector<std::string>> things;
    for (const std::string& line : lines)
        if (const std::string cause = causeOf(line); seen.insert(line).second) {
            distinct.push_back(line);
            things[cause].push_back(line.substr(0, line.size() - cause.size()));
        }
    std::vector<std::string> result;
    for (const std::string& line : distinct) {
        const std::string cause = causeOf(line);
        const std::vector<std::string>& alike = things[cause];
        if (cause.empty() || alike.size() <= few + 1)
            result.push_back(line);
        else if (line == alike.front() + cause)
            result.push_back(firstFew(alike, "; ") + cause);
    }
    return result;
}

}  // namespace sixiron
