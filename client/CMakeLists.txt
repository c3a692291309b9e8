caveman_library(caveman_session FOLDERS session USES caveman_net caveman_replay m)
caveman_library(caveman_connect TREES connect USES caveman_session caveman_server)
caveman_library(caveman_bot FOLDERS tools/bot USES caveman_connect)
caveman_library(caveman_store FOLDERS store USES caveman_replay)
caveman_program(caveman-bot tools/bot/main.c caveman_bot)
caveman_program(caveman-replay tools/replay/main.c caveman_replay)

if(CAVEMAN_CLIENT)
  caveman_library(caveman_draw FOLDERS draw TREES modes
                  USES caveman_rules sprite_assets $<TARGET_NAME_IF_EXISTS:font_assets> PkgConfig::SDL m)
  caveman_library(caveman_audio FOLDERS audio USES caveman_rules music_assets PkgConfig::SDL m)
  caveman_library(caveman_input FOLDERS input USES caveman_store PkgConfig::SDL)
  caveman_library(caveman_screens
                  FOLDERS screens screens/menus screens/replays screens/sitting screens/widgets
                  USES caveman_connect caveman_draw caveman_audio caveman_input)
  caveman_library(caveman_app FOLDERS desktop USES caveman_screens)
  caveman_program(caveman desktop/main.c caveman_app)
endif()
