#include "c64export/art/picture.hpp"
#include "c64export/media/carry_over.hpp"
#include "c64export/media/crt.hpp"
#include "c64export/pack/packer.hpp"
#include "tests/fuzz/fuzz.hpp"

#include <stdexcept>

// The input is a chunk of an item, a picture, and a disk or a cartridge that an export is about to replace.
// Packs are read by the 6502 alone, out of libFuzzer's reach.
int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace sixiron;
    if (size > 0 && size <= 0xFFFF) {
        const Packed packed = packBytes({data, size}, Effort::Quick);
        fuzz::promise(packed.lead <= size && packed.lead + packed.stream.size() >= size);
    }
    fuzz::promise(scorePackets({data, size}).size() <= size);
    fuzz::promise(readD64({data, size}).files.size() <= diskEntries);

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
