#pragma once

#include "tests/support/files.hpp"

#include <algorithm>
#include <stdexcept>

namespace sixiron::test {

inline std::string bigEndian(unsigned value, int bytes) {
    std::string text;
    while (bytes-- > 0)
        text += static_cast<char>(value >> 8 * bytes);
    return text;
}

/// What ca65 and ld65 make of a source.
inline std::string assembled(const std::string& source, int address) {
    const TempDir dir;
    writeFile(dir / "a.s", ".setcpu \"6502X\"\n.org " + std::to_string(address) + '\n' + source);
    for (const std::vector<std::string>& command :
         {std::vector<std::string>{"ca65", "-o", dir / "a.o", dir / "a.s"},
          std::vector<std::string>{"ld65", "-t", "none", "-o", dir / "a.bin", dir / "a.o"}})
        if (const ProgramResult result = runProgram(command); result.status != 0)
            throw std::runtime_error(result.err);
    return readFile(dir / "a.bin");
}

/// A player with the habits of trackers': pointers and state in zero page, indexed stores, a gate that is
/// dropped and raised in one frame, a filter, and envelopes that are set once. `init` and `play` are more
/// code.
inline std::string trackerSource(const std::string& init = "", const std::string& play = "") {
    return R"(
        jmp init
        jmp play
init:   sta $02
        lda #0
        ldx #$17
:       sta $D400,x
        dex
        bpl :-
        sta $03
        sta $FE
        lda #<notes
        sta $FB
        lda #>notes
        sta $FC
        ldx #14
:       lda #$19
        sta $D405,x
        lda #$A7
        sta $D406,x
        txa
        sec
        sbc #7
        tax
        bcs :-
        lda #$F5
        sta $D417
        lda #$1F
        sta $D418
)" + init + R"(
        rts
play:   inc $03
        ldx $03
        stx $D416
        ldx #14
voice:  lda $03
        sta $D402,x
        and #7
        ora #4
        sta $D403,x
        lda $03
        and #7
        cmp #1
        bne next
        lda #$40
        sta $D404,x
        inc $FE
        lda $FE
        adc $02
        and #7
        tay
        lda ($FB),y
        sta $D401,x
        eor #$A5
        sta $D400,x
        lda #$41
        sta $D404,x
next:   txa
        axs #7
        bpl voice
)" + play + R"(
        rts
notes:  .byte $08, $11, $16, $1A, $22, $2C, $45, $9A
)";
}

struct PsidHeader {
    std::string magic = "PSID";
    unsigned address = 0x1000;
    unsigned play = 0x1003;
    unsigned startSong = 1;
    unsigned speed = 0;
    unsigned flags = 0x14;  ///< PAL, 6581.
};

inline std::string psidFile(const std::string& source = trackerSource(), const PsidHeader& header = {}) {
    std::string file = header.magic;
    for (const unsigned word : {2U, 0x7CU, 0U, header.address, header.play, 3U, header.startSong})
        file += bigEndian(word, 2);
    file += bigEndian(header.speed, 4) + std::string(96, '\0') + bigEndian(header.flags << 16, 4) +
            bigEndian(0, 2);
    return file + char(header.address) + char(header.address >> 8) + assembled(source, int(header.address));
}

struct TestNote {
    int start = 0;  ///< In pulses, of which a beat has 100: so 200 a second, until a change of tempo.
    int length = 0;
    int pitch = 0;
    int channel = 0;
};

/// A track's chunk. `first` are events for its start, each with its delay.
inline std::string midiTrack(const std::vector<TestNote>& notes, const std::string& first = "") {
    std::vector<std::pair<int, std::string>> events;
    for (const TestNote& note : notes) {
        events.emplace_back(note.start, std::string{char(0x90 + note.channel), char(note.pitch), 90});
        events.emplace_back(note.start + note.length,
                            std::string{char(0x80 + note.channel), char(note.pitch), 0});
    }
    std::ranges::stable_sort(events, {}, [](const auto& event) { return event.first; });
    std::string body = first;
    int now = 0;
    for (const auto& [pulse, bytes] : events) {
        for (int shift = 21; shift >= 0; shift -= 7)
            if ((pulse - now) >> shift != 0 || shift == 0)
                body += char(((pulse - now) >> shift & 0x7F) | (shift > 0 ? 0x80 : 0));
        body += bytes;
        now = pulse;
    }
    body += std::string("\0\xFF\x2F\0", 4);
    return "MTrk" + bigEndian(unsigned(body.size()), 4) + body;
}

inline std::string midiFile(const std::vector<std::string>& tracks, unsigned division = 100) {
    std::string file = "MThd" + bigEndian(6, 4) + bigEndian(1, 2) + bigEndian(unsigned(tracks.size()), 2) +
                       bigEndian(division, 2);
    for (const std::string& track : tracks)
        file += track;
    return file;
}

}  // namespace sixiron::test
