#include "app/import/trace.hpp"
#include "tests/fuzz/fuzz.hpp"

#include <algorithm>

// The input is a width, and then the labels of a picture's pixels.
int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace sixiron;
    if (size == 0 || data[0] == 0 || size <= data[0])
        return 0;
    Labels labels({data[0], static_cast<int>(size - 1) / data[0]});
    std::transform(data + 1, data + 1 + labels.pixels.size(), labels.pixels.begin(),
                   [](std::uint8_t byte) { return byte % 4; });
    removeSpecks(labels, 6);
    const QRectF picture(-2, -2, labels.width + 4, labels.height + 4);
    for (const auto& [label, outline] : traceLabels(labels))
        fuzz::promise(label != 0 && (outline.isEmpty() || picture.contains(outline.boundingRect())));
    return 0;
}
