#include "app/services/files.hpp"

#include "app/services/staged_file.hpp"
#include "core/course/words.hpp"
#include "core/json/json_in.hpp"

#include <QFile>
#include <QRegularExpression>
#include <QStringDecoder>
#include <array>
#include <cerrno>
#include <fmt/format.h>
#include <fstream>

namespace sixiron {
namespace {

namespace fs = std::filesystem;

/// UTF-8, unless a byte-order mark says otherwise.
QStringDecoder decoderFor(QByteArrayView bytes) {
    return QStringDecoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8));
}

/// Whether the file holds something that its project does not: comments, or text that is not JSON.
bool needsBackup(const fs::path& path) {
    try {
        return JsonDocument(readText(path)).hadComments();
    } catch (const std::runtime_error&) {
        return true;
    }
}

std::optional<fs::path> save(const fs::path& path, const Project& project, bool ownFile) {
    const std::string text = writeProject(project);
    try {
        readProject(text);
    } catch (const ReadError& error) {
        throw FileError(path, "not saved, since it could not be opened again: " + error.cause, error.place);
    }
    StagedFile staged(path, text);
    std::optional<fs::path> backup;
    if (hasContent(path) && (ownFile ? needsBackup(path) : readBytes(path) != text))
        backup = backUp(path);
    staged.commit();
    return backup;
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
            throw FileError(path, fmt::format("larger than {} MB; that is the limit", limit >> 20));
    }
    if (!in.eof())
        throw FileError(path, "cannot be read: " + std::generic_category().message(errno));
    return bytes;
}

std::string readText(const fs::path& path) {
    const std::string bytes = readBytes(path);
    QStringDecoder decode = decoderFor(bytes);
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

bool looksLikeProject(std::string_view bytes) {
    static const QRegularExpression keys(R"re("format"\s*:\s*"\s*sixiron|"(planets|shapes)"\s*:\s*\[)re",
                                         QRegularExpression::CaseInsensitiveOption);
    QStringDecoder decode = decoderFor(bytes);
    return QString(decode(bytes)).contains(keys);
}

bool hasContent(const fs::path& path) {
    std::error_code ignored;
    return fs::is_regular_file(path, ignored) && !fs::is_empty(path, ignored);
}

void refuseProject(const fs::path& path) {
    if (!hasContent(path))
        return;
    QFile file(path);
    if (foldName(utf8(path)).ends_with(".golf.json") ||
        (file.open(QIODevice::ReadOnly) && looksLikeProject(file.read(maxFileBytes).toStdString())))
        throw FileError(path,
                        "this is a Sixiron project, and the output would destroy it; choose another name");
}

fs::path backUp(const fs::path& path) {
    const std::string bytes = readBytes(path);
    std::error_code ignored;
    for (int number = 1;; ++number) {
        fs::path backup = path;
        backup += number == 1 ? ".bak" : fmt::format(".{}.bak", number);
        if (!fs::exists(backup, ignored)) {
            writeAtomically(backup, bytes);
            fs::permissions(backup, fs::status(path).permissions(), ignored);
            return backup;
        }
        if (fs::file_size(backup, ignored) == bytes.size() && readBytes(backup) == bytes)
            return backup;
    }
}

std::string describeBackup(const fs::path& path, const fs::path& backup) {
    return fmt::format("The old {} is kept as {}.", utf8(path), utf8(backup));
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
    return save(path, project, true);
}

std::optional<fs::path> saveProjectOver(const fs::path& path, const Project& project) {
    return save(path, project, false);
}

}  // namespace sixiron
