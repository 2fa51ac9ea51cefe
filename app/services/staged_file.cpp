#include "app/services/staged_file.hpp"

#include "app/services/files.hpp"

namespace sixiron {

namespace fs = std::filesystem;

StagedFile::StagedFile(const fs::path& path, std::string_view bytes) : path_(path), file_(pathText(path)) {
    if (std::error_code ignored; fs::exists(path, ignored) && !fs::is_regular_file(path, ignored))
        fail(fs::is_directory(path, ignored) ? "it is a folder" : "it is not a plain file");
    // Qt would write to a name with other letters, which nothing has looked at.
    if (toPath(pathText(path)) != path)
        fail("its name is not UTF-8 text");
    if (hasContent(path) && !looksLikeProject(bytes))
        refuseProject(path);
    const auto size = static_cast<qint64>(bytes.size());
    // QSaveFile::commit alone does not notice that its last flush failed.
    if (!file_.open(QIODevice::WriteOnly) || file_.write(bytes.data(), size) != size || !file_.flush())
        fail(file_.errorString().toStdString());
}

void StagedFile::commit() {
    if (!file_.commit())
        fail(file_.errorString().toStdString());
}

void StagedFile::fail(const std::string& cause) const {
    throw FileError(path_, "cannot be written: " + cause);
}

}  // namespace sixiron
