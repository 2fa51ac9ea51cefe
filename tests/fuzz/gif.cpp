#include "app/services/files.hpp"
#include "app/services/footage.hpp"
#include "tests/fuzz/fuzz.hpp"

#include <QTemporaryDir>

#include <fstream>

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace sixiron;
    static const QTemporaryDir folder;
    const std::filesystem::path path = folder.filePath("film.gif").toStdString();
    // Any other start would be left to ffmpeg.
    std::ofstream(path, std::ios::binary) << "GIF89a" << fuzz::asText(data, size);
    try {
        inspectFootage(path);
    } catch (const FileError&) {
    }
    return 0;
}
