#include "tests/app/editor/fixture.hpp"

#include <QAction>
#include <QApplication>
#include <QMessageBox>
#include <QPushButton>
#include <QSettings>
#include <QTest>
#include <QTimer>

namespace sixiron::test {

Sandboxed::Sandboxed() {
    qputenv("XDG_DATA_HOME", (folder / "data").c_str());
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, (folder / "config").c_str());
    if (QApplication::instance())
        return;
    static int argc = 1;
    static char name[] = "test_app_editor";
    static char* argv[] = {name, nullptr};
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("QT_LOGGING_RULES", "default.warning=false");
    // It lasts until the program ends: Qt cannot be shut down from a static destructor.
    new QApplication(argc, argv);
    QApplication::setOrganizationName("sixiron");
}

Editor::Editor() : context(window.context()), document(context.document()), canvas(context.canvas()) {
    context.window()->setWindowState(Qt::WindowNoState);
    context.window()->resize(1366, 768);
    context.window()->show();
    context.window()->activateWindow();
    if (!QTest::qWaitForWindowActive(context.window(), 60'000))
        throw std::runtime_error("the window did not open");
    canvas.setFocus();
}

void Editor::mouse(QEvent::Type type, Point at, Qt::KeyboardModifiers modifiers) {
    // QTest's own mouse calls round to whole widget pixels, which would blur the points that tests name.
    const QPointF position = canvas.toWidget(at);
    if (type != QEvent::MouseMove) {
        held_ = type == QEvent::MouseButtonRelease ? Qt::NoButton : Qt::LeftButton;
        canvas.setFocus();
    }
    QMouseEvent event(type, position, canvas.mapToGlobal(position),
                      type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton, held_, modifiers);
    QSpontaneKeyEvent::setSpontaneous(&event);
    qApp->notify(&canvas, &event);
}

void Editor::hover(Point at, Qt::KeyboardModifiers modifiers) {
    mouse(QEvent::MouseMove, at, modifiers);
}

void Editor::press(Point at, Qt::KeyboardModifiers modifiers) {
    hover(at, modifiers);
    mouse(QEvent::MouseButtonPress, at, modifiers);
}

void Editor::release(Point at, Qt::KeyboardModifiers modifiers) {
    hover(at, modifiers);
    mouse(QEvent::MouseButtonRelease, at, modifiers);
}

void Editor::click(Point at, Qt::KeyboardModifiers modifiers) {
    press(at, modifiers);
    release(at, modifiers);
}

void Editor::doubleClick(Point at) {
    click(at);
    mouse(QEvent::MouseButtonDblClick, at, {});
    release(at);
}

void Editor::drag(Point from, Point to, Qt::KeyboardModifiers modifiers) {
    press(from, modifiers);
    for (const double share : {0.25, 0.5, 0.75})
        hover({from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share}, modifiers);
    release(to, modifiers);
}

void Editor::key(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    QTest::keyClick(context.window()->focusWidget(), key, modifiers);
}

void Editor::type(const QString& field, const QString& text) {
    find<QWidget>(field).setFocus();
    key(Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(context.window()->focusWidget(), text);
    key(Qt::Key_Return);
    canvas.setFocus();
}

QAction& Editor::action(const QString& text) {
    const auto bare = [](QString name) { return name.remove('&').remove("…").remove("..."); };
    for (QAction* action : context.window()->findChildren<QAction*>())
        if (bare(action->text()) == bare(text))
            return *action;
    throw std::runtime_error("no action called " + text.toStdString());
}

void Editor::trigger(const QString& text) {
    action(text).trigger();
}

QStringList Editor::answering(const QStringList& buttons, const std::function<void()>& act) {
    QStringList texts;
    QTimer watch;
    QObject::connect(&watch, &QTimer::timeout, [&] {
        auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget());
        if (!box)
            return;
        const QString wanted = buttons.value(texts.size());
        texts.append(box->text());
        for (QAbstractButton* button : box->buttons())
            if (button->text().remove('&') == wanted)
                return button->click();
        texts.last() += " (unanswered)";
        box->close();
    });
    watch.start(5);
    act();
    waitFor([&] { return texts.size() >= buttons.size(); });
    context.window()->activateWindow();
    waitFor([&] { return context.window()->isActiveWindow() || !context.window()->isVisible(); });
    return texts;
}

bool waitFor(const std::function<bool()>& condition) {
    return QTest::qWaitFor(condition, 60'000);
}

}  // namespace sixiron::test
