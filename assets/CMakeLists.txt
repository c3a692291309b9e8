caveman_assets(level_assets levels/*.json)
caveman_assets(village_assets village/kinds.json)
caveman_assets(solid_assets sprites/solid/*.txt)

if(CAVEMAN_CLIENT)
  caveman_zipped_assets(sprite_assets sprites/*.txt)
  caveman_assets(music_assets music/*.txt)

  # The public-domain X11 font. Without it the game looks for a monospace font when it starts.
  caveman_find_font(CAVEMAN_FONT "The font to compile into the game" 6x10.pcf)
  if(NOT CAVEMAN_FONT)
    message(STATUS "No 6x10 font: the game will use a system monospace font")
    caveman_embed(font_assets)
  elseif(EXISTS "${CAVEMAN_FONT}")
    caveman_assets(font_assets "${CAVEMAN_FONT}")
  else()
    message(FATAL_ERROR "CAVEMAN_FONT is ${CAVEMAN_FONT}, which does not exist")
  endif()
endif()
