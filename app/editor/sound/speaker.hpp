#pragma once

#include "app/editor/sound/sid_player.hpp"

#include <QObject>

class QTimer;

namespace sixiron {

class EditorContext;

/// The window's one way to the sound device. It holds the device only while it plays.
class Speaker : public QObject {
    Q_OBJECT

public:
    static Speaker& of(EditorContext& context);
    ~Speaker() override;

    /// Plays a PSID file for `seconds`, or with 0 until it is stopped. Emits trouble() if it cannot.
    void play(const std::vector<std::uint8_t>& psid, double seconds, const QObject* source);
    void stop();
    /// Whose sound is playing; null for none.
    const QObject* source() const { return source_; }

    SidModel model = SidModel::Mos6581;

Q_SIGNALS:
    void sourceChanged();
    void trouble(const QString& message);

private:
    struct Stream;

    explicit Speaker(QObject* parent);

    std::unique_ptr<Stream> stream_;
    const QObject* source_ = nullptr;
    QTimer* watch_;
};

}  // namespace sixiron
