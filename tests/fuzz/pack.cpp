#include "c64export/pack/pack.hpp"
#include "c64export/art/picture.hpp"
#include "tests/fuzz/fuzz.hpp"

#include <stdexcept>

// The input is a pack's entry. A pack's index is read by the 6502 alone, out of libFuzzer's reach; on this
// side an entry is unpacked to find its lead, and decoded if it is a picture.
int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace sixiron;
    const PackEntry entry = compressEntry('P', 0, {data, size});
    fuzz::promise(entry.lead <= size && entry.lead + entry.packed.size() >= size);
    const std::string_view key = fuzz::asText(data, size);
    fuzz::promise(writePack({&entry, 1}, key).bytes.size() == packHeaderBytes + entry.storedBytes());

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
