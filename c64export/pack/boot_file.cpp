#include "c64export/media/petscii.hpp"
#include "c64export/pack/media.hpp"

namespace sixiron {

ByteString bootFile(Item item, const std::string& entry) {
    packItems({&item, 1});
    const ByteString stream = streamOf(item);
    const Chunk unpacker = programPart("UNPACKER");
    const std::size_t pages = (stream.size() + 255) / 256;
    Chunk stub = programPart("STUB");
    stub.setByte("stream_pages", pages);
    stub.setWord("stream_end", stub.end() + unpacker.bytes.size() + 256 * pages);
    stub.setWord("stream_entry", addressOf(entry) - 1);
    appendBytes(stub.bytes, unpacker.bytes);
    appendBytes(stub.bytes, stream);
    return std::move(stub.bytes);
}

std::string bootName(const Project& project) {
    const std::string name = toDiskName(project.title, "SIXIRON");
    const bool taken = name.size() == 8 && (name.starts_with("PACK ") || name.starts_with("SCORE"));
    return taken ? name + " GOLF" : name;
}

}  // namespace sixiron
