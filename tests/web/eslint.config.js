import js from '@eslint/js';

export default [
    js.configs.recommended,
    {
        rules: {
            // tsc knows the browser's names.
            'no-undef': 'off',
            'no-unused-vars': ['error', { argsIgnorePattern: '^_' }],
            'eqeqeq': 'error',
            'no-eval': 'error',
            'no-var': 'error',
            'prefer-const': 'error',
            'max-len': ['error', 120],
            'max-lines': ['error', 400],
        },
    },
    {
        files: ['resources/web/*.js'],
        rules: {
            'max-lines-per-function': ['error', 120],
            // Users' text stays text.
            'no-restricted-properties': ['error',
                ...['innerHTML', 'outerHTML', 'insertAdjacentHTML', 'write'].map((property) => ({ property }))],
        },
    },
];
