<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-sixiron+json">
    <comment>Sixiron golf project</comment>
    <sub-class-of type="application/json"/>
    <icon name="sixiron"/>
    <glob pattern="*.golf.json" weight="60"/>
  </mime-type>
</mime-info>
