from wordhouse.commands.main import main

raise SystemExit(main())
