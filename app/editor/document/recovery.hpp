#pragma once

#include <QDateTime>
#include <QObject>

#include <memory>

class QLockFile;
class QTimer;

namespace sixiron {

class Document;

/// Keeps a copy of the document in the user's data folder for as long as it has unsaved edits.
class Recovery : public QObject {
    Q_OBJECT

public:
    /// A copy whose editor is no longer running.
    struct Orphan {
        QString file;
        QString origin;  ///< The project's own file; empty if it had none.
        QDateTime written;
    };

    Recovery(Document& document, QObject* parent);
    /// Leaves the copy where it is: only discard() and a save remove it.
    ~Recovery() override;

    /// Writes the copy now, as happens by itself two seconds after an edit. Returns whether it could.
    bool update();
    void discard();

    /// The newest first.
    static std::vector<Orphan> orphans();
    static void remove(const QString& file);

Q_SIGNALS:
    void failed(const QString& message);

private:
    Document& document_;
    QString file_;
    std::unique_ptr<QLockFile> lock_;
    QTimer* timer_;
};

}  // namespace sixiron
