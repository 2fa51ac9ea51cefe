-- Sweeps the planet's gravity outwards from its own value until the current hole's par is 3.
local wanted = 3
local hole, planet = sixiron.hole()
local start = planet.gravity

for step = 0, 40 do
  -- Heavier and lighter in turn, a tenth further each time.
  local factor = 1.1 ^ (step % 2 == 1 and (step + 1) // 2 or -(step // 2))
  local gravity = math.floor(start * factor * 100 + 0.5) / 100
  if gravity >= 0.05 and gravity <= 75 then
    planet.gravity = gravity
    local par = sixiron.solve(hole, {quick = true}).suggested_par
    print(string.format("gravity %.2f: par %s", gravity, par or "unknown"))
    if par == wanted then
      hole.par = wanted
      return
    end
  end
end

error(string.format("no gravity near %g gives par %d", start, wanted))
