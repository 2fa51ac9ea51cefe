#include "app/services/files.hpp"

#include "app/services/staged_file.hpp"
#include "core/json/json_in.hpp"

#include <QStringDecoder>
#include <array>
#include <cerrno>
#include <fmt/format.h>
#include <fstream>

namespace sixiron {
namespace {

namespace fs = std::filesystem;

/// Whether the file holds something that its project does not: comments, or text that is not JSON.
bool needsBackup(const fs::path& path) {
    std::error_code ignored;
    if (!fs::is_regular_file(path, ignored) || fs::is_empty(path, ignored))
        return false;
    try {
        return JsonDocument(readText(path)).hadComments();
    } catch (const std::runtime_error&) {
        return true;
    }
}

/// An earlier backup is never replaced.
fs::path backUp(const fs::path& path) {
    const std::string bytes = readBytes(path);
    std::error_code ignored;
    for (int number = 1;; ++number) {
        fs::path backup = path;
        backup += number == 1 ? ".bak" : fmt::format(".{}.bak", number);
        if (!fs::exists(backup, ignored)) {
            writeAtomically(backup, bytes);
            return backup;
        }
        if (fs::file_size(backup, ignored) == bytes.size() && readBytes(backup) == bytes)
            return backup;
    }
}

}  // namespace

std::string readBytes(const fs::path& path, std::size_t limit) {
    std::ifstream in(path, std::ios::binary);
    std::string bytes;
    std::array<char, 1 << 16> block{};
    while (in) {
        in.read(block.data(), block.size());
        bytes.append(block.data(), static_cast<std::size_t>(in.gcount()));
        if (bytes.size() > limit)
            throw FileError(path, limit >= 1 << 20
                                      ? fmt::format("larger than {} MB; that is the limit", limit >> 20)
                                      : fmt::format("larger than {} bytes; that is the limit", limit));
    }
    if (!in.eof())
        throw FileError(path, "cannot be read: " + std::generic_category().message(errno));
    return bytes;
}

std::string readText(const fs::path& path, std::size_t limit) {
    const std::string bytes = readBytes(path, limit);
    QStringDecoder decode(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8));
    const QString text = decode(bytes);
    if (decode.hasError()) {
        const qsizetype line = text.left(text.indexOf(QChar::ReplacementCharacter)).count(u'\n') + 1;
        throw FileError(path, "this is not UTF-8 text; save the file as UTF-8", fmt::format("line {}", line));
    }
    return text.toStdString();
}

void writeAtomically(const fs::path& path, std::string_view bytes) {
    StagedFile(path, bytes).commit();
}

void writeAtomically(const fs::path& path, std::span<const std::uint8_t> bytes) {
    writeAtomically(path, std::string_view(reinterpret_cast<const char*>(bytes.data()), bytes.size()));
}

void refuseToReplace(const fs::path& input, const fs::path& output) {
    std::error_code ignored;
    if (fs::equivalent(input, output, ignored))
        throw FileError(output, "the output would replace the input; choose another name");
}

ProjectFile loadProject(const fs::path& path) {
    try {
        return readProject(readText(path));
    } catch (const ReadError& error) {
        throw FileError(path, error.cause, error.place);
    }
}

std::optional<fs::path> saveProject(const fs::path& path, const Project& project) {
    const std::string text = writeProject(project);
    try {
        readProject(text);
    } catch (const ReadError& error) {
        throw FileError(path, "not saved, since it could not be opened again: " + error.cause, error.place);
    }
    std::optional<fs::path> backup;
    if (needsBackup(path))
        backup = backUp(path);
    writeAtomically(path, text);
    return backup;
}

}  // namespace sixiron
