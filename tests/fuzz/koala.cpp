#include "c64export/art/picture.hpp"
#include "tests/fuzz/fuzz.hpp"

#include <stdexcept>

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace sixiron;
    Picture picture;
    try {
        picture = readKoala({data, size});
    } catch (const std::invalid_argument&) {
        return 0;
    }
    fuzz::promise(readKoala(vicBytes(picture, 0)) == picture);
    fuzz::promise(decodePicture(encodePicture(picture)) == picture);
    return 0;
}
