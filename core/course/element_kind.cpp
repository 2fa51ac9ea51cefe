#include "core/course/element_kind.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>

namespace sixiron {
namespace {

template <class Element>
class KindOf final : public ElementKind {
public:
    explicit KindOf(std::vector<Element> Hole::*list) : list_(list) {
        name = table_.name;
        key = table_.key;
        limit = table_.limit;
    }

    std::size_t count(const Hole& hole) const override { return (hole.*list_).size(); }
    std::vector<Field> fields(Hole& hole, std::size_t index) const override {
        return fieldsOf((hole.*list_).at(index));
    }
    std::vector<Field> defaults() const override { return fieldsOf(fresh_); }
    UnknownKeys& unknown(Hole& hole, std::size_t index) const override {
        return (hole.*list_).at(index).unknown;
    }
    std::size_t add(Hole& hole) const override {
        (hole.*list_).emplace_back();
        return count(hole) - 1;
    }
    std::size_t copy(const Hole& from, std::size_t index, Hole& to) const override {
        (to.*list_).push_back((from.*list_).at(index));
        return count(to) - 1;
    }
    void erase(Hole& hole, std::size_t index) const override {
        (hole.*list_).erase((hole.*list_).begin() + static_cast<std::ptrdiff_t>(index));
    }
    void move(Hole& hole, std::size_t index, std::size_t to) const override {
        Element element = std::move((hole.*list_).at(index));
        erase(hole, index);
        (hole.*list_).insert((hole.*list_).begin() + static_cast<std::ptrdiff_t>(to), std::move(element));
    }
    Listing& listing(Hole& hole, std::size_t index) const override { return (hole.*list_).at(index).listing; }
    bool isIn(const Hole& hole, std::size_t index, const Hole& other) const override {
        return std::ranges::count(other.*list_, (hole.*list_).at(index)) > 0;
    }
    void bake(const Hole& hole, std::size_t index, Baking& baking) const override {
        table_.bake((hole.*list_).at(index), baking);
    }

private:
    /// The kind's own, and those of its row in the editor's list.
    std::vector<Field> fieldsOf(Element& element) const {
        std::vector<Field> all = table_.fields(element);
        Listing& row = element.listing;
        all.insert(all.begin(), {{"label", &row.label, {}, "Its name in the editor's list"},
                                 {"hidden", &row.hidden, {}, "The editor does not draw it. The game does"},
                                 {"locked", &row.locked, {}, "The editor's tools leave it alone"}});
        return all;
    }

    std::vector<Element> Hole::*list_;
    ElementTable<Element> table_ = elementTable<Element>();
    mutable Element fresh_{};
};

}  // namespace

std::span<const ElementKind* const> elementKinds() {
    static const auto kinds =
        std::apply([](auto... list) { return std::make_tuple(KindOf(list)...); }, elementLists);
    static const auto all = std::apply(
        [](const auto&... kind) { return std::array<const ElementKind*, sizeof...(kind)>{&kind...}; }, kinds);
    return all;
}

const ElementKind& elementKind(std::string_view name) {
    for (const ElementKind* kind : elementKinds())
        if (kind->name == name)
            return *kind;
    throw std::logic_error("no kind of element is called " + std::string(name));
}

std::vector<Point*> placesOf(std::span<const Field> fields) {
    std::vector<Point*> places;
    for (const Field& field : fields)
        if (Point* const* place = std::get_if<Point*>(&field.value); place && field.label.empty())
            places.push_back(*place);
        else if (auto* const* list = std::get_if<std::vector<Point>*>(&field.value))
            for (Point& point : **list)
                places.push_back(&point);
    return places;
}

}  // namespace sixiron
