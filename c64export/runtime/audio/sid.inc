; The SID's voices, and what the game tells a tune about them.

GATE     = $01
TEST     = $08
TRIANGLE = $10
SAWTOOTH = $20
PULSE    = $40
NOISE    = $80

SECOND_VOICE = 7
THIRD_VOICE  = 14
SID_SUSTAIN_RELEASE = $D406
SID_ROUTING    = $D417
SID_OSCILLATOR = $D41B

SID_DISTURBED = $40             ; Its registers no longer hold what the tune wrote.
SID_BORROWED  = $C0             ; The same, and an effect has the third voice.
