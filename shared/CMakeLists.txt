caveman_library(caveman_base FOLDERS base USES PkgConfig::JANSSON Threads::Threads)
caveman_library(caveman_rules FOLDERS rules TREES modes
                USES caveman_base level_assets village_assets solid_assets)
caveman_library(caveman_wire FOLDERS wire USES caveman_rules)
caveman_library(caveman_replay FOLDERS replay USES caveman_wire)
caveman_library(caveman_net FOLDERS net USES caveman_wire PkgConfig::ENET)
