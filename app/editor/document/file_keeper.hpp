#pragma once

#include "core/course/project_file.hpp"

#include <QObject>
#include <QStringList>

#include <filesystem>

class QFileSystemWatcher;
class QTimer;

namespace sixiron {

class Document;
class EditorContext;
class Recovery;

/// Opens and saves the document, and sees that no work is lost on the way: it asks before discarding edits,
/// keeps a recovery file, and notices when something else changes the file.
class FileKeeper : public QObject {
    Q_OBJECT

public:
    explicit FileKeeper(EditorContext& context);

    // Each of these tells the user what went wrong, and returns whether it did its work.
    bool startNew(const Project& project);
    /// A path that starts with ":/" is a bundled example, which opens as a project without a file.
    bool open(const QString& path);
    bool chooseAndOpen();
    bool save();
    bool chooseAndSave();
    bool saveAs(const QString& path);
    /// Offers what a crashed editor left behind.
    bool offerRecovery();

    static QStringList recentFiles();

Q_SIGNALS:
    /// The user has agreed to close the window.
    void closing();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QString displayName() const;
    bool mayDiscard();
    void watch();
    void checkDisk();

    EditorContext& context_;
    Document& document_;
    Recovery* recovery_;
    QFileSystemWatcher* watcher_;
    QTimer* settle_;
    std::optional<std::string> diskBytes_;  ///< What the file held when last seen; unset if it was not there.
};

}  // namespace sixiron
