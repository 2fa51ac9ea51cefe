#include "core/elements/look_field.hpp"
#include "core/terrain/baking.hpp"

namespace sixiron {
namespace {

std::vector<Field> fields(Coin& coin) {
    return {{"at", &coin.at, {}, "Its centre", true}, lookField(coin.look)};
}

void bakeCoin(const Coin& coin, Baking& baking) {
    if (baking.isInPicture("at", coin.at))
        baking.addTrigger({.centre = nearestCorner(Vertex::from(coin.at)), .sets = baking.coinBit()},
                          coinRadius + ballRadius);
}

}  // namespace

template <>
ElementTable<Coin> elementTable() {
    return {"coin", "coins", maxCoins, fields, bakeCoin};
}

}  // namespace sixiron
