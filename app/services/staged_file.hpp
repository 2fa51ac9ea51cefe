#pragma once

#include <QSaveFile>

#include <filesystem>
#include <string_view>

namespace sixiron {

/// New bytes for a file, written beside it. The file is untouched until commit(), so several can be staged
/// before any is replaced. Both functions throw FileError. Nothing but a project may replace a project.
class StagedFile {
public:
    StagedFile(const std::filesystem::path& path, std::string_view bytes);

    void commit();

private:
    [[noreturn]] void fail(const std::string& cause) const;

    std::filesystem::path path_;
    QSaveFile file_;
};

}  // namespace sixiron
