caveman_library(caveman_session FOLDERS session USES caveman_net caveman_replay m)
caveman_library(caveman_connect TREES connect USES caveman_session caveman_server)
caveman_library(caveman_bot FOLDERS tools/bot USES caveman_connect)
caveman_library(caveman_store FOLDERS store USES caveman_replay caveman_server)
caveman_program(caveman-bot tools/bot/main.c caveman_bot)
caveman_program(caveman-replay tools/replay/main.c caveman_replay)

if(CAVEMAN_CLIENT)
  caveman_library(caveman_draw FOLDERS draw
                  USES caveman_rules caveman_platform sprite_assets
                       PkgConfig::SPNG PkgConfig::CGIF PkgConfig::ZLIB m)
  caveman_library(caveman_language FOLDERS language
                  USES caveman_base language_list catalogue_assets PkgConfig::ZLIB)
  caveman_library(caveman_audio FOLDERS audio USES caveman_rules music_assets m)
  caveman_library(caveman_input FOLDERS input USES caveman_store)
  caveman_library(caveman_views TREES modes USES caveman_draw caveman_audio)
  caveman_library(caveman_screens TREES screens
                  USES caveman_connect caveman_views caveman_input caveman_language)
  caveman_library(caveman_app FOLDERS app USES caveman_screens)
  caveman_library(caveman_desktop NATIVE FOLDERS desktop
                  USES caveman_app $<TARGET_NAME_IF_EXISTS:font_assets> PkgConfig::SDL)
  caveman_program(caveman desktop/main.c caveman_desktop)
  set_target_properties(caveman PROPERTIES WIN32_EXECUTABLE ON) # so it opens no console
endif()
