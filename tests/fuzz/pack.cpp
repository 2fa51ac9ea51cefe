#include "c64export/art/picture.hpp"
#include "c64export/media/carry_over.hpp"
#include "c64export/media/crt.hpp"
#include "c64export/pack/packer.hpp"
#include "tests/fuzz/fuzz.hpp"

#include <algorithm>
#include <stdexcept>

// The input is a chunk of an item, a picture, and a disk or a cartridge that an export is about to replace.
// Packs are read by the 6502 alone, out of libFuzzer's reach.
int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace sixiron;
    if (size > 0 && size <= 0xFFFF) {
        const Packed packed = packBytes({data, size}, Effort::Quick);
        fuzz::promise(packed.lead <= size && packed.lead + packed.stream.size() >= size);
    }
    static const ByteString cartridge = writeCrt(Cartridge::EasyFlash, "", {});
    ByteString flash = cartridge;
    flash.insert(flash.end(), data, data + size);
    fuzz::promise(scorePackets(flash).size() <= size);

    constexpr std::size_t directoryAt = 0x16500;
    static const ByteString blank = writeD64("FUZZ", "01", {});
    ByteString disk = blank;
    std::copy_n(data, std::min(size, disk.size() - directoryAt), &disk[directoryAt]);
    fuzz::promise(carryOver(disk, blank, 1).image.size() == blank.size());

    Picture picture;
    try {
        picture = decodePicture({data, size});
    } catch (const std::invalid_argument&) {
        return 0;
    }
    fuzz::promise(decodePicture(encodePicture(picture)) == picture);
    fuzz::promise(pixelsOf(picture).pixels.size() == picture.cells.size() * cellSize * cellSize);
    return 0;
}
