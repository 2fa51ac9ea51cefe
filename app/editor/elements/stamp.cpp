#include "app/editor/elements/part_kind.hpp"

namespace sixiron {

template <>
PartKind describeKind<Stamp>() {
    return {};
}

}  // namespace sixiron
