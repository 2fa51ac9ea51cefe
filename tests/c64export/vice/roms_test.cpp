#include "c64export/vice/roms.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/files.hpp"

#include <array>

using namespace sixiron;
using namespace sixiron::test;

namespace {

namespace fs = std::filesystem;

void addRom(const fs::path& path, std::size_t size) {
    fs::create_directories(path.parent_path());
    writeFile(path, std::string(size, 'x'));
}

std::string refusal(const fs::path& folder) {
    try {
        findRoms(folder);
    } catch (const std::runtime_error& error) {
        return error.what();
    }
    return "accepted";
}

}  // namespace

TEST_CASE("ROMs are found under the names that they usually have") {
    using Names = std::array<const char*, 4>;
    const Names names =
        GENERATE(Names{"kernal-901227-03.bin", "basic-901226-01.bin", "chargen-901225-01.bin",
                       "dos1541ii-251968-03.bin"},
                 Names{"C64/kernal", "C64/basic", "C64/chargen", "DRIVES/d1541II"},
                 Names{"KERNAL.ROM", "BASIC.ROM", "CHAR.ROM", "1541.ROM"},
                 Names{"901227-03.u4", "901226-01.u3", "characters.901225-01.bin", "1541-II.251968-03.bin"});
    const TempDir folder;
    const std::array<std::size_t, 4> sizes{8192, 8192, 4096, 16384};
    for (std::size_t i = 0; i < names.size(); ++i)
        addRom(folder / names[i], sizes[i]);
    addRom(folder / "about kernal.txt", 100);
    addRom(folder / "dos1571-310654-05.bin", 32768);
    const Roms roms = findRoms(folder.path());
    CHECK(roms.kernal == folder / names[0]);
    CHECK(roms.basic == folder / names[1]);
    CHECK(roms.chargen == folder / names[2]);
    CHECK(roms.drive == folder / names[3]);
}

TEST_CASE("of the KERNALs in VICE's own folder, the common one is taken") {
    const TempDir data;
    for (const char* name : {"kernal-251104-04.bin", "kernal-901227-01.bin", "kernal-901227-03.bin", "basic"})
        addRom(data / "C64" / name, 8192);
    addRom(data / "C64/chargen", 4096);
    addRom(data / "DRIVES/dos1541", 16384);
    CHECK(findRoms(data / "C64").kernal.filename() == "kernal-901227-03.bin");
}

TEST_CASE("each ROM that is missing or has the wrong size is named") {
    const TempDir folder;
    CHECK(refusal(folder / "absent").ends_with("absent: there is no such folder of ROMs"));
    addRom(folder / "kernal", 8194);
    addRom(folder / "basic", 8192);
    addRom(folder / "chargen", 4096);
    CHECK(refusal(folder.path()) == folder.path().string() +
                                        ": kernal has 8194 bytes, but a KERNAL ROM has 8192; no 1541 ROM (a "
                                        "file of 16384 bytes with \"1541\" in its name)");
}
