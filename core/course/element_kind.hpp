#pragma once

#include "core/course/project.hpp"

#include <span>
#include <variant>

// How code that treats all elements alike gets at them. Each kind describes itself in core/elements.

namespace sixiron {

class Baking;

/// What a text names. A material or a look is kept in lower case.
enum class Names { Nothing, Material, Look, Switch, Picture };

/// One key of one element. Its default is what a new element has there.
struct Field {
    using Value = std::variant<bool*, int*, double*, std::string*, Force*, Point*, std::vector<Point>*,
                               std::vector<int>*>;

    std::string_view key{};
    Value value{};
    std::string_view label{};  ///< In the inspector. Places have none: they are dragged.
    std::string_view help{};
    bool required = false;
    Range range{};  ///< Of a number, or each part of a force. A list has at least `range.min` points.
    std::string_view unit{};
    std::vector<int> choices{};  ///< If there are any, a whole number is one of them.
    Names names = Names::Nothing;
    bool repeats = false;  ///< A list's last point means something even if it is the first again.
};

/// All that the core knows about one kind of element.
template <class Element>
struct ElementTable {
    std::string_view name;  ///< "peg"
    std::string_view key;   ///< "pegs", the hole's list of them.
    std::size_t limit;      ///< The most that a playable hole has.
    std::vector<Field> (*fields)(Element& element);
    /// Checks the element, and adds its primitives.
    void (*bake)(const Element& element, Baking& baking);
};

/// A kind without its file in core/elements fails to link here.
template <class Element>
ElementTable<Element> elementTable();

/// A kind's table, and its list in any hole.
class ElementKind {
public:
    std::string_view name;
    std::string_view key;
    std::size_t limit = 0;

    virtual std::size_t count(const Hole& hole) const = 0;
    virtual std::vector<Field> fields(Hole& hole, std::size_t index) const = 0;
    /// To be read only.
    std::vector<Field> fields(const Hole& hole, std::size_t index) const {
        return fields(const_cast<Hole&>(hole), index);
    }
    /// The fields of a new element, to be read only.
    virtual std::vector<Field> defaults() const = 0;
    virtual UnknownKeys& unknown(Hole& hole, std::size_t index) const = 0;

    /// These two append an element, and return its index.
    virtual std::size_t add(Hole& hole) const = 0;
    virtual std::size_t copy(const Hole& from, std::size_t index, Hole& to) const = 0;
    virtual void erase(Hole& hole, std::size_t index) const = 0;
    /// Takes an element out, and puts it back so that its index is `to`.
    virtual void move(Hole& hole, std::size_t index, std::size_t to) const = 0;
    virtual Listing& listing(Hole& hole, std::size_t index) const = 0;
    const Listing& listing(const Hole& hole, std::size_t index) const {
        return listing(const_cast<Hole&>(hole), index);
    }
    /// Whether `other` has an element that equals this one.
    virtual bool isIn(const Hole& hole, std::size_t index, const Hole& other) const = 0;
    virtual void bake(const Hole& hole, std::size_t index, Baking& baking) const = 0;

protected:
    ~ElementKind() = default;
};

/// In the order of elementLists.
std::span<const ElementKind* const> elementKinds();

/// The kind that has this name, such as "peg". Throws std::logic_error if none has.
const ElementKind& elementKind(std::string_view name);

/// Every point that says where an element is, in the order of its fields.
std::vector<Point*> placesOf(std::span<const Field> fields);

}  // namespace sixiron
