#include "c64export/audio/arrange.hpp"
#include "c64export/audio/psid.hpp"
#include "core/course/usage_error.hpp"
#include "tests/fuzz/fuzz.hpp"

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace sixiron;
    const std::string_view file = fuzz::asText(data, size);
    try {
        const Tune tune = file.starts_with("PSID") ? tuneOfPsid(file) : tuneOfMidi(file);
        fuzz::promise(tune.block.bytes.size() <= maxTuneBytes);
    } catch (const UsageError&) {
    }
    return 0;
}
