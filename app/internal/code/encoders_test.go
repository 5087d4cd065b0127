//go:build encoders

package code

func init() {
	needsEveryProgram = true
	runners = append(runners,
		runner{
			name: "Python", snippet: func(l Lines) string { return l.Python }, file: "main.py", command: []string{"python3"},
			// The imports stay with each snippet and are then forgotten, so a missing one fails.
			each: "# %d\n%s\nprint(link.encode().hex())\nquote = quote_plus = urlencode = link = None\n",
		},
		runner{
			name: "Java", snippet: func(l Lines) string { return l.Java }, importPrefix: "import ", file: "Main.java", command: []string{"java"},
			opening: "class Main {\n",
			each:    "static void case%d() {\n%s\nSystem.out.println(java.util.HexFormat.of().formatHex(link.getBytes()));\n}\n",
			closing: "public static void main(String[] args) {\n", callEach: "case%d();\n", end: "}}\n",
		},
		runner{
			name: "PHP", snippet: func(l Lines) string { return l.PHP }, file: "main.php", command: []string{"php"},
			head: "<?php\n", each: "// %d\n%s\necho bin2hex($link), \"\\n\";\nunset($link);\n",
		},
		runner{
			name: "C#", snippet: func(l Lines) string { return l.CSharp }, importPrefix: "using ", file: "main.cs", command: []string{"dotnet", "run"},
			// Without the first property, the SDK would download a native compiler.
			head:     "#:property PublishAot=false\n#:property ImplicitUsings=disable\n#:property UseSharedCompilation=false\n",
			each:     "void Case%d() {\n%s\nSystem.Console.WriteLine(System.Convert.ToHexString(System.Text.Encoding.UTF8.GetBytes(link)));\n}\n",
			callEach: "Case%d();\n",
		},
	)
}
