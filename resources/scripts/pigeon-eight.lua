-- Adds a pigeon that flies a figure of eight above the current hole, half way from the tee to the cup.
local hole = sixiron.hole()
local x = (hole.tee[1] + hole.cup[1]) / 2
local y = math.max(math.min(hole.tee[2], hole.cup[2]) - 50, 44)

table.insert(hole.movers, {
  look = "pigeon",
  period = 256,
  path = function(clock, period)
    local turn = 2 * math.pi * clock / period
    return x + 60 * math.sin(turn), y + 20 * math.sin(2 * turn)
  end,
})
