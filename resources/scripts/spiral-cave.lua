-- Adds a planet with one hole: a cave that winds in to a chamber with the cup.
local centre = {172, 104}
local turns, steps = 1.25, 20
local half_width = 14

-- A point `offset` px outside the middle of the tunnel; `t` is 0 at its mouth and 1 at its end.
local function spiral(t, offset)
  local angle = math.pi - t * turns * 2 * math.pi
  local radius = 88 - 56 * t + offset
  local x = centre[1] + 1.45 * radius * math.cos(angle)
  local y = centre[2] + 0.88 * radius * math.sin(angle)
  return {math.floor(x + 0.5), math.floor(y + 0.5)}
end

local tunnel = {}
for step = 0, steps do
  table.insert(tunnel, spiral(step / steps, half_width))
end
for step = steps, 0, -1 do
  table.insert(tunnel, spiral(step / steps, -half_width))
end

local function box(material, left, top, right, bottom)
  return {material = material, points = {{left, top}, {right, top}, {right, bottom}, {left, bottom}}}
end

local hole = {
  name = "Spiral Cave",
  edges = "wall",
  tee = {14, 96},
  cup = {192, 120},
  shapes = {
    box("rock", 0, 20, 320, 200),
    {material = "air", points = tunnel, smooth = true},
    box("air", 0, 76, 56, 106),
    box("grass", 0, 106, 28, 114),
    box("air", 150, 104, 208, 134),
    box("grass", 150, 134, 208, 146),
  },
}
table.insert(project.planets, {
  name = "Luna",
  gravity = 1.62,
  drag = 0.2,
  look = {sky = 0, backdrop = "none"},
  holes = {hole},
})

local solution = sixiron.solve(hole, {quick = true})
assert(solution.shots, "the cave cannot be finished")
hole.par = solution.suggested_par
print(string.format("%s: par %s, holed by %s", hole.name, hole.par, solution.shots))
