#pragma once

#include <QString>

#include <filesystem>

namespace sixiron {

// Sixiron's strings are UTF-8. A path's own narrow strings are not, on Windows.

inline std::filesystem::path utf8Path(std::string_view text) {
    return std::u8string(text.begin(), text.end());
}

inline std::string utf8(const std::filesystem::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

inline std::filesystem::path toPath(const QString& text) {
    return utf8Path(text.toStdString());
}

inline QString pathText(const std::filesystem::path& path) {
    return QString::fromStdString(utf8(path));
}

}  // namespace sixiron
