#pragma once

#include "app/editor/document/arrange.hpp"
#include "app/editor/document/workbench.hpp"
#include "core/terrain/bake.hpp"
#include "tests/app/editor/fixture.hpp"
#include "tests/support/catch.hpp"

#include <QComboBox>
#include <QTest>
#include <QUndoStack>

namespace sixiron::test {

/// An editor on a new project: grass below y = 168, the tee at x = 32 and the cup at x = 280.
struct Drawing : Editor {
    const Hole& hole() const { return document.hole(); }
    const Shape& top() const { return hole().shapes.back(); }
    const Selection& selection() { return window.workbench().selection(); }
    int steps() const { return document.history().index(); }

    void pick(const QString& name, const QString& text) {
        auto& list = find<QComboBox>(name);
        const int row = list.findText(text);
        REQUIRE(row >= 0);
        while (list.currentIndex() != row)
            QTest::keyClick(&list, list.currentIndex() < row ? Qt::Key_Down : Qt::Key_Up);
    }

    /// Leaves it selected, with the Select tool chosen.
    void box(Point from, Point to) {
        key(Qt::Key_R);
        drag(from, to);
        key(Qt::Key_V);
    }

    /// What the bake has at a pixel.
    std::string materialAt(int x, int y) {
        const auto bake = document.freshBake();
        const std::uint8_t paint = bake->paint.at(x, y);
        return paint == Paint::air ? "air" : bake->hole.materials[paint & 15U].name;
    }

    QRectF bounds() const { return boundsOf(top().points); }
};

}  // namespace sixiron::test
