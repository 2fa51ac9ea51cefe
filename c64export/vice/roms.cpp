#include "c64export/vice/roms.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <stdexcept>
#include <vector>

namespace sixiron {
namespace {

namespace fs = std::filesystem;

struct RomKind {
    fs::path Roms::*file;
    std::string_view title;
    std::uintmax_t bytes;
    std::vector<std::string_view> names;  ///< Parts of a file's name, the best first.
};

// The numbers are Commodore's own for the commonest chips.
const RomKind kinds[] = {
    {&Roms::kernal, "KERNAL", 8192, {"901227-03", "901227", "kernel", "kernal"}},
    {&Roms::basic, "BASIC", 8192, {"901226", "basic"}},
    {&Roms::chargen, "character", 4096, {"901225", "char"}},
    {&Roms::drive, "1541", 16384, {"251968", "1541ii", "1541-ii", "1541"}},
};

std::string text(const fs::path& path) {
    const std::u8string utf8 = path.u8string();
    return {utf8.begin(), utf8.end()};
}

bool isNamed(const fs::path& file, std::string_view part) {
    std::string name = text(file.filename());
    for (char& letter : name)
        letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
    return !name.starts_with('.') && name.find(part) != std::string::npos;
}

std::vector<fs::path> filesNear(const fs::path& folder) {
    std::vector<fs::path> files;
    for (const fs::path& place : {folder, folder / "C64", folder / "DRIVES", folder / ".." / "DRIVES"}) {
        const auto first = std::ssize(files);
        std::error_code absent;
        for (const fs::directory_entry& entry : fs::directory_iterator(place, absent))
            if (entry.is_regular_file(absent))
                files.push_back(entry.path());
        std::sort(files.begin() + first, files.end());
    }
    return files;
}

/// The best file by name among those of the right size; or else the best of any size; or else nothing.
fs::path bestFile(const std::vector<fs::path>& files, const RomKind& kind) {
    for (const bool anySize : {false, true})
        for (const std::string_view name : kind.names)
            for (const fs::path& file : files)
                if (isNamed(file, name) && (anySize || fs::file_size(file) == kind.bytes))
                    return file;
    return {};
}

}  // namespace

Roms openRoms() {
    const fs::path folder = "/usr/share/open-roms/C64";
    return {folder / "kernal", folder / "basic", folder / "chargen"};
}

Roms findRoms(const fs::path& folder) {
    if (!fs::is_directory(folder))
        throw std::runtime_error(text(folder) + ": there is no such folder of ROMs");
    const std::vector<fs::path> files = filesNear(folder);
    Roms roms;
    std::string faults;
    for (const RomKind& kind : kinds) {
        const fs::path& file = roms.*kind.file = bestFile(files, kind);
        if (file.empty())
            faults += fmt::format("; no {} ROM (a file of {} bytes with \"{}\" in its name)", kind.title,
                                  kind.bytes, kind.names.back());
        else if (fs::file_size(file) != kind.bytes)
            faults += fmt::format("; {} has {} bytes, but a {} ROM has {}", text(file.filename()),
                                  fs::file_size(file), kind.title, kind.bytes);
    }
    if (!faults.empty())
        throw std::runtime_error(text(folder) + ':' + faults.substr(1));
    return roms;
}

}  // namespace sixiron
