caveman_assets(level_assets levels/*.json)
caveman_assets(solid_assets sprites/solid/*.txt)

if(CAVEMAN_CLIENT)
  caveman_assets(sprite_assets sprites/*.txt)
  caveman_assets(music_assets music/*.txt)
endif()
