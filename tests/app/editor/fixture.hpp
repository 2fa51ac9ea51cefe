#pragma once

#include "app/editor/canvas/canvas.hpp"
#include "app/editor/context.hpp"
#include "app/editor/document/document.hpp"
#include "app/editor/main_window.hpp"
#include "tests/support/files.hpp"

#include <QEvent>
#include <QStringList>

#include <stdexcept>

namespace sixiron::test {

/// Starts Qt without a display, and gives it settings and data folders that last as long as this does.
class Sandboxed {
public:
    Sandboxed();

    TempDir folder;
};

/// The whole editor at 1366x768, on a new project, driven by real mouse and key events.
class Editor : public Sandboxed {
public:
    Editor();

    // Points are in the hole's px.
    void hover(Point at, Qt::KeyboardModifiers modifiers = {});
    void press(Point at, Qt::KeyboardModifiers modifiers = {});
    void release(Point at, Qt::KeyboardModifiers modifiers = {});
    void click(Point at, Qt::KeyboardModifiers modifiers = {});
    void doubleClick(Point at);
    void drag(Point from, Point to, Qt::KeyboardModifiers modifiers = {});
    /// Goes to the widget with the focus, or to a shortcut.
    void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    /// Replaces the text of the field with this object name, and presses Enter.
    void type(const QString& field, const QString& text);

    /// The menu item with this text, less its & and ellipsis. Throws if there is none.
    QAction& action(const QString& text);
    void trigger(const QString& text);

    /// Throws if there is none.
    template <class Widget>
    Widget& find(const QString& name = {}) {
        if (auto* found = context.window()->findChild<Widget*>(name))
            return *found;
        throw std::runtime_error("no widget called " + name.toStdString());
    }

    /// Runs `act`, pressing these buttons in the message boxes that come up. Returns the boxes' texts.
    QStringList answering(const QStringList& buttons, const std::function<void()>& act);

    MainWindow window;
    EditorContext& context;
    Document& document;
    Canvas& canvas;

private:
    void mouse(QEvent::Type type, Point at, Qt::KeyboardModifiers modifiers);

    Qt::MouseButtons held_;
};

/// Runs the event loop until the condition holds. False if it still does not after a minute.
bool waitFor(const std::function<bool()>& condition);

}  // namespace sixiron::test
