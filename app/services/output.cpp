#include "app/services/output.hpp"

#include "app/services/files.hpp"
#include "app/services/staged_file.hpp"
#include "c64export/media/carry_over.hpp"
#include "c64export/media/crt.hpp"
#include "core/course/words.hpp"

#include <QCryptographicHash>
#include <fmt/format.h>

#include <list>
#include <sstream>

namespace sixiron {
namespace {

namespace fs = std::filesystem;

std::string checksum(const std::string& bytes) {
    return QCryptographicHash::hash(QByteArray::fromStdString(bytes), QCryptographicHash::Sha256)
        .toHex()
        .toStdString();
}

/// The checksums of a kit's files as they were last exported, in the form that sha256sum checks.
class KitRecord {
public:
    explicit KitRecord(const fs::path& folder) : path(folder / "exported.sha256") {
        std::istringstream lines(!folder.empty() && hasContent(path) ? readBytes(path) : "");
        for (std::string sum, name; std::getline(lines >> sum >> std::ws, name);)
            sums_[name] = sum;
    }

    std::string nameOf(const fs::path& file) const {
        return utf8(file.lexically_proximate(path.parent_path()));
    }

    /// Returns the checksum that the file had before.
    std::string replace(const OutputFile& file) {
        return std::exchange(sums_[nameOf(file.path)], checksum(file.content));
    }

    std::string text() const {
        std::string lines;
        for (const auto& [name, sum] : sums_)
            lines += fmt::format("{}  {}\n", sum, name);
        return lines;
    }

    const fs::path path;

private:
    std::map<std::string, std::string> sums_;
};

class OutputWriter {
public:
    Kept kept;

    void add(const OutputFile& file) {
        if (!hasContent(file.path))
            return stage(file.path, file.content, false);
        if (isCrt(bytesOf(file.content)))
            return addCartridge(file);
        if (file.side == 0)
            return stage(file.path, file.content, holdsMedium(file.path));
        const std::string old = readBytes(file.path);
        const CarriedDisk disk = carryOver(bytesOf(old), bytesOf(file.content), file.scoreBlocks);
        if (disk.files > 0)
            kept.text += fmt::format("Carried over {} from the old {}.\n", counted(disk.files, "file"),
                                     utf8(file.path));
        stage(file.path, std::string(disk.image.begin(), disk.image.end()), !disk.complete);
    }

    void add(const OutputFile& file, KitRecord& record) {
        const std::string exported = record.replace(file);
        const std::string old = hasContent(file.path) ? readBytes(file.path) : file.content;
        const bool edited = old != file.content && checksum(old) != exported;
        // An example is there to be edited. Any other file must be as the export makes it.
        if (edited && checksum(file.content) == exported && record.nameOf(file.path).starts_with("example"))
            kept.text += fmt::format("{} was edited, and is left as it is.\n", utf8(file.path));
        else
            stage(file.path, file.content, edited);
    }

    void stage(const fs::path& path, std::string_view bytes, bool backup) {
        // Each staged file stays open, and a large kit has more files than a process may open.
        constexpr std::size_t mostStaged = 256;
        staged_.emplace_back(path, bytes);
        if (backup)
            toBackUp_.push_back(path);
        if (staged_.size() == mostStaged)
            commit();
    }

    void commit() {
        for (const fs::path& path : std::exchange(toBackUp_, {}))
            kept.text += describeBackup(path, kept.backups.emplace_back(backUp(path))) + '\n';
        for (; !staged_.empty(); staged_.pop_front())
            staged_.front().commit();
    }

private:
    static std::span<const std::uint8_t> bytesOf(const std::string& text) {
        return {reinterpret_cast<const std::uint8_t*>(text.data()), text.size()};
    }

    static std::string contentOf(const fs::path& path) {
        return fs::file_size(path) <= maxFileBytes ? readBytes(path) : "";
    }

    static bool holdsMedium(const fs::path& path) {
        const std::string old = contentOf(path);
        return !readD64(bytesOf(old)).id.empty() || isCrt(bytesOf(old));
    }

    /// An EasyFlash takes over the scores of the one that it replaces.
    void addCartridge(const OutputFile& file) {
        const std::string old = contentOf(file.path);
        const std::vector<std::uint8_t> scores = scorePackets(bytesOf(old));
        if (!scores.empty() && ownCartridge(bytesOf(file.content)) == Cartridge::EasyFlash) {
            kept.text += fmt::format("Carried over the scores from the old {}.\n", utf8(file.path));
            return stage(file.path, file.content + std::string(scores.begin(), scores.end()), false);
        }
        stage(file.path, file.content, !scores.empty() || !ownCartridge(bytesOf(old)));
    }

    std::list<StagedFile> staged_;
    std::vector<fs::path> toBackUp_;
};

}  // namespace

Kept writeOutput(std::span<const OutputFile> files, const fs::path& kitFolder) {
    OutputWriter writer;
    KitRecord record(kitFolder);
    for (const OutputFile& file : files) {
        // A missing folder in the name that the user gave is more likely a slip than a wish.
        if (std::error_code ignored; &file != &files.front())
            fs::create_directories(file.path.parent_path(), ignored);
        if (kitFolder.empty())
            writer.add(file);
        else
            writer.add(file, record);
    }
    if (!kitFolder.empty())
        writer.stage(record.path, record.text(), false);
    writer.commit();
    return writer.kept;
}

}  // namespace sixiron
