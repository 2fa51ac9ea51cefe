#pragma once

#include "app/editor/sandbox/session.hpp"
#include "tests/app/editor/fixture.hpp"
#include "tests/support/courses.hpp"

#include <QDockWidget>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTest>

namespace sixiron::test {

/// The editor on the first bundled hole.
struct Sandbox : Editor {
    Sandbox() : session(window.session()) { document.reset(loadCourse("first-tee")); }

    const Round& round() const { return session.round(); }
    Point ball() const { return centreOf(round().nextLie().at); }
    QString text(const QString& label) { return find<QLabel>(label).text(); }
    void open(const QString& dock) { find<QDockWidget>(dock).raise(); }
    void push(const QString& button) { QTest::mouseClick(&find<QPushButton>(button), Qt::LeftButton); }

    /// Plays a stroke and goes to its end.
    void hit(Shot shot) {
        session.setAim(shot);
        session.shoot();
        session.seek(round().length());
    }

    bool caughtUp() {
        return waitFor([this] { return !document.bakeIsBehind() && round().bake == document.bake(); });
    }

    /// Answers the file dialog that is open.
    void saveAs(const std::filesystem::path& path) {
        auto& dialog = find<QFileDialog>();
        dialog.findChild<QLineEdit*>("fileNameEdit")->setText(path.c_str());
        static_cast<QDialog&>(dialog).accept();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

    PlaySession& session;
};

}  // namespace sixiron::test
